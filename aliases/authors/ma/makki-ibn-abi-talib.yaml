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
fields:
  - reciter
  - exegete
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
note: Qur'an reader and exegete of Kairouan and Cordoba, not the Sufi Abu Talib al-Makki.
sources:
  - work: kahhala
    at: 13/3
    for:
      - born
      - died
  - work: hadiyya
    at: 2/470
    for:
      - name
      - born
      - died
  - work: tdv
    at: mekki-b-ebu-talib
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
