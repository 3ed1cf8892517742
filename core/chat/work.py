"""What a site's posts add up to."""

from collections.abc import Sequence
from datetime import date

from core.chat.records import Post
from core.fields.taxonomy import STANDING, Fields, Taxonomy, stated

_KEPT_POSTS = 40


def site_fields(posts: Sequence[Post], day: date, taxonomy: Taxonomy) -> Fields:
    """Standing fields from every post, and daily ones from those of `day`. `posts` come oldest first."""
    fields: Fields = {"month": day.month}
    for post in posts:
        for said in [post.fields, *(amendment.fields for amendment in post.amendments.values())]:
            current = {name: value for name, value in said.items() if post.day == day or name in STANDING}
            cleared = {name: None for name, value in current.items() if value is None}
            fields = taxonomy.merged(fields, current) | cleared
    return fields


def work_text(post: Post) -> str:
    """The post, unless a correction has named other work."""
    return next((each.text for each in reversed(post.amendments.values()) if each.text), post.text)


def todays_work(posts: Sequence[Post], day: date) -> str:
    return "\n".join(work_text(post) for post in posts if post.day == day)


def folded(posts: Sequence[Post], taxonomy: Taxonomy) -> tuple[Post, list[str]] | None:
    """One post that holds the standing fields of the oldest ones, and the ids of those that it replaces."""
    old = posts[: -_KEPT_POSTS // 2]
    if len(posts) <= _KEPT_POSTS:
        return None
    standing = stated(site_fields(old, date.min, taxonomy) | {"month": None})
    summary = Post(id="earlier", author="", text="", at=old[-1].at, day=date.min, fields=standing)
    return summary, [post.id for post in old if post.id != summary.id]
