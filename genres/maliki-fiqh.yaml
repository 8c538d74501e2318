id: maliki-fiqh
name:
  ar: الفقه المالكي
  en: Maliki Law
  translit: al-Fiqh al-Maliki
prominence: 4
within: fiqh
aliases:
  known-as:
    - المذهب المالكي
    - فقه المالكية
    - Maliki jurisprudence
    - Maliki school
    - المالكية
    - Malikis
    - Malikites
    - Maliki madhhab
    - Mazhab Maliki
    - Mâlikî mezhebi
    - Mâlikîler
    - Mâlikî fıkhı
    - École malikite
    - Malikiten
    - Маликитский мазхаб
    - Маликиты
    - মালিকি মাযহাব
ids:
  shamela: 15
review:
  status: model-labelled
