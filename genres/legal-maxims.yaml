id: legal-maxims
name:
  ar: علوم الفقه والقواعد الفقهية
  en: Legal Maxims
  translit: Ulum al-Fiqh wa al-Qawa'id al-Fiqhiyya
prominence: 3
within: fiqh
aliases:
  known-as:
    - القواعد الفقهية
    - قواعد الفقه
    - علوم الفقه
    - Maxims
    - Fiqh maxims
    - Juristic maxims
    - Kaidah fikih
  sub-topic:
    - الأشباه والنظائر
    - الفروق الفقهية
    - تاريخ التشريع
    - Legal distinctions
ids:
  shamela: 12
review:
  status: model-labelled
