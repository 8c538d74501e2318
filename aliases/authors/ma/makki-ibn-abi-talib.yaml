id: makki-ibn-abi-talib
name:
  ar: مكي بن أبي طالب
  en: Makki ibn Abi Talib
  translit: Makkī ibn Abī Ṭālib
born: 355
died: 437
prominence: 3
school: maliki
tradition: sunni
regions:
  - ifriqiya
  - andalus
teachers:
  - ibn-abi-zayd-al-qayrawani
aliases:
  full:
    - مكي بن حموش بن محمد بن مختار
  kunya:
    - أبو محمد
  nisba:
    - القيسي
    - القيرواني
    - القرطبي
    - الأندلسي
    - المالكي
ids:
  shamela: 1121
  openiti: 0437MakkiIbnHammushQaysi
  wikidata: Q22690123
  tdv: mekki-b-ebu-talib
note: Quran reader and exegete of Kairouan and Cordoba, not the Sufi Abu Talib al-Makki.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
