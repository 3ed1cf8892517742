# Words of a post that say nothing about the task.
small_talk: >-
  a about after again ahead all also am an and another any are around as at back be been before both but by can could day
  did do does doing done down each early else few first for from get getting go going gonna good got had has have he her
  here him his i if in into is it its just keep last late left let little lot me more morning afternoon most my need new
  next no not now of off ok on once one only or other our out over per pm rest right same she should side so some start
  still than that the their them then there these they this those through till to today tonight too two three four five
  six seven eight nine ten dozen couple until up us use very want was way we week were what when while who will with
  work would yet you north south east west guy man men crew hand people head worker labor boys folks team site job
  project plan schedule percent complete million budget client owner public private weather sunny sun clear cloudy
  overcast rain drizzle shower snow wind windy gust breezy fog foggy hot cold warm cool dry humid humidity degree temp
  high low mph forecast chance heat index monday tuesday wednesday thursday friday saturday sunday lunch noon
  al con de del el en es esta estan estamos hay hoy la las lo los nos para por que se somos son un una vamos y ya toca
  andamos personas trabajadores hombres
  오늘 금일 오전 오후 작업 인원 투입 날씨 맑음 흐림 기온 습도 현장 공사 예정 진행 입니다 합니다 있습니다 공정률 작업자 근로자

# Given names that are not also everyday words. A name that is not here is still found by its place in the sentence.
given_names: >-
  aaron adam adrian agustin ahmed alan albert alberto alejandro alex alexander alfonso alfredo ali alvaro amanda amy ana
  andre andres andrew andy angela anthony antonio armando arthur arturo ashley barbara barry ben benjamin bernard betty
  billy bobby brandon brenda brent brett brian bruce bryan calvin carl carlos carmen carol cesar chad charles charlie
  chris christian christopher clarence cody corey craig cristian curtis dale dan daniel danny darrell darren dave david
  dennis derek diana diego donald donna doug douglas dustin dylan earl eddie edgar eduardo edward edwin efrain elizabeth
  emilio emily enrique eric erik ernest ernesto esteban ethan felipe felix fernando francisco fred gabriel gary george
  gerald gerardo gilberto glenn gordon greg gregory guadalupe guillermo gustavo harold harry hector henry howard hugo ian
  ignacio isaac ismael ivan jacob jaime jake james jared jason javier jeff jeffrey jennifer jeremy jerry jesse jessica
  jesus jim jimmy joe joel john johnny jon jonathan jorge jose joseph josh joshua juan julian julio justin karen keith
  ken kenneth kevin kyle larry laura lawrence leonard linda lisa lorenzo louis louise luis luke manuel marco marcos marcus
  maria mario martin marvin mary matt matthew mauricio melissa michael michelle miguel mike mohammed moises nancy nathan
  nicholas nicolas noah norman omar oscar pablo patricia patrick paul pedro pete peter philip phillip rafael ralph ramiro
  ramon randy raul raymond rene ricardo richard rick ricky robert roberto rodney rodolfo rodrigo rogelio roger ron ronald
  rosa roy ruben russell ryan salvador sam samuel sandra sarah scott sean sergio shane shawn stanley stephen steve steven
  susan terry thomas tim timothy todd tom tomas tommy tony travis trevor troy tyler vicente victor vincent walter wayne
  william willie zach zachary
