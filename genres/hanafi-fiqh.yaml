id: hanafi-fiqh
name:
  ar: الفقه الحنفي
  en: Hanafi Law
  translit: al-Fiqh al-Hanafi
prominence: 4
within: fiqh
aliases:
  known-as:
    - المذهب الحنفي
    - فقه الحنفية
    - فقه الأحناف
    - Hanafi jurisprudence
    - Hanafi school
    - الحنفية
    - الأحناف
    - Hanafis
    - Hanafites
    - Hanafi madhhab
    - Mazhab Hanafi
    - Hanefî mezhebi
    - Hanefîler
    - Hanefî fıkhı
    - École hanafite
    - Hanafiten
    - Ханафитский мазхаб
    - Ханафиты
    - হানাফি মাযহাব
ids:
  shamela: 14
review:
  status: model-labelled
