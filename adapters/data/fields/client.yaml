# Words for who pays for the job.
nothing:
  sure: >-
    (general|protect*|open to|members of|keep) public, public (sidewalk|safety|traffic|street|road),
    private (message|property), (city|county|state|federal) (inspector|inspection|permit|code|osha|law), in city,
    공공연, 공공 민간 구분, 公共区域, 公共部位
public:
  sure: >-
    public, publicly, government, govt, gov t, federal, municipal, taxpayer, prevailing wage, davis bacon,
    (city|county|state|town|township|district|dot|fed) (job|project|contract|work|funded|owned|money|client|owner|is owner|is client),
    (for|by|owner is|client is) (city|county|state|town|township|village|feds|va|army|navy|district),
    (city|county|state|town) of, (school|water|sewer|sanitation|park) district,
    (port|transit|housing|water|airport|turnpike) authority, dot, caltrans,
    (tx|f|n|o|a|c|v|g|m|i|penn|ws|nc|nys|nj|mn|mass|t|sc|in|wis|u|mo|k|al)dot, department of transportation,
    corps of engineers, army corps, usace, gsa, navfac, public(o|a), gobierno, (para|por) (ciudad|condado|estado),
    (obra|proyecto|contrato) (ciudad|condado|estado), municipio, estatal, ayuntamiento, lh, school board, isd, township,
    (state|city|county|federally|tax|bond|government) (funded|owned|financed),
    (city|county|state) (is|s) (paying|client|owner), (owner|client) (city|county|state),
    (city|county|state|parks) (department|dept|agency), (transit|public) agency, mta, navy (job|contract|project),
    national park service, bureau of reclamation, condado, alcaldia, distrito escolar,
    (city|county|state|town|government|district) s (estimate|job|project|contract|money|budget), 공공, 관급, 관공사,
    관 발주, 국책, 조달청, sh 공사, (도로|수자원|농어촌|토지 주택|도시|교통|항만|철도) 공사 발주,
    한국 (도로|수자원|농어촌|전력) 공사, 철도 공단, 한전, 국토(부|관리청), 교육청, 지자체,
    (시청|군청|구청|도청|시|군|구|국가|정부) 발주, 국방부, 코레일, 수자원 공사, 농어촌 공사, 환경 공단, 가스 공사,
    (시청|군청|구청|도청), 공기업, 나라장터, 관 공사, 해수부, 해양 수산부, 환경부, 산림청, 항만 공사 발주,
    (청|부|공단|공사) 발주, 政府, 市政, 财政, 公共, 公立, 国家投资, 公建, 国有, 国企, (交通|住建|水利|教育)局, 城投,
    住建, 政府采购, 国资, 管委会, (交通|水利|建设|教育|运输)厅, 省交通, 公路局, 水务局, 铁路局, es estado, es ciudad, es gobierno, (면|읍) 사무소,
    발주(처|청) (는|가|) (서울|부산|인천|대구|대전|광주|울산|세종|경기도|시|군|구|국), (산|울|천|구|전|주|종|원|남|양|성|항|해|택|포)시 발주
  likely: >-
    (city|county|state) (park|road|highway|bridge|sewer|water|hospital|jail|library|school|street|route|university),
    시립, 국립, 공립, 구립, 군립, 도립, (city|county) (sanitary|storm|main), (city|county|state|town) s,
    (city|county|state|town) (wastewater|treatment|courthouse|pump|lift|office|building|parking|pool|fire|police),
    (city|county|state|town) (airport|dam|levee|landfill|prison|college|rec|transit),
    (city|county|state) (had|has|) estimat*, (puente|carretera|escuela|hospital|parque|drenaje) (estado|ciudad),
    (city|county|state) (gave|awarded|hired|wants|is paying)
private:
  sure: >-
    private, privately, developer, homeowner, home owner, (commercial|corporate) (client|owner), privad*, particular,
    desarrollador*, inmobiliaria, promotora, dueno casa,
    (owner|client) is (company|corporation|church|family|investor|llc), investor, privately (owned|funded),
    empresa privada, 민간, 민자, 사급, 사기업, 일반 기업, 민영, 시행사, 개인 (건축주|발주|공사), 건축주, 조합 발주, 자체 사업, 사립,
    개인 (주택|소유), 조합, 기업 발주, 民营, 私(人|营|企|立), 开发商, 民企, 民间, 房地产, 社会投资, 外资, 民资, 地产,
    个人投资, pvt, priv
