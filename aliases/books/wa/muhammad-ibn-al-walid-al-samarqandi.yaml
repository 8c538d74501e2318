- id: al-jami-al-asghar
  name:
    ar: الجامع الأصغر
    en: al-Jami al-Asghar
    translit: al-Jāmiʻ al-aṣghar
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/535
      for:
        - name
        - author
    - work: hadiyya
      at: 2/71
      for:
        - name
        - author
    - work: kahhala
      at: 12/96
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majmu-al-fatawa-muhammad-ibn-al-walid-al-samarqandi
  name:
    ar: مجموع الفتاوى لمحمد بن الوليد السمرقندي
    en: Majmu al-Fatawa li-Muhammad ibn al-Walid al-Samarqandi
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 12/96
      for:
        - name
        - author
    - work: hadiyya
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled
