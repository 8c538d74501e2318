- id: al-ilam-bi-alam-bayt-allah-al-haram
  name:
    ar: الإعلام بأعلام بيت الله الحرام
    en: al-I'lam bi-A'lam Bayt Allah al-Haram
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/126
      for:
        - author
    - work: kahhala
      at: 9/17
      for:
        - name
        - author
    - work: fihrist
      at: work_1206
      for:
        - author
  review:
    status: model-labelled

- id: al-barq-al-yamani
  name:
    ar: البرق اليماني في الفتح العثماني
    en: al-Barq al-Yamani
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Lightning over Yemen
  sources:
    - work: kashf
      at: 1/239
      for:
        - name
        - author
    - work: kahhala
      at: 9/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-al-madina-li-al-nahrawali
  name:
    ar: تاريخ المدينة للنهروالي
    en: Tarikh al-Madina li-l-Nahrawali
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0990QutbDinNahrawani.TarikhMadina
  sources:
    - work: tdv
      at: nehrevali
      for:
        - name
        - author
    - work: openiti
      at: 0990QutbDinNahrawani.TarikhMadina
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-hanafiyya-li-al-nahrawali
  name:
    ar: طبقات الحنفية للنهروالي
    en: Tabaqat al-Hanafiyya li-l-Nahrawali
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 2/78
      for:
        - name
        - author
    - work: kahhala
      at: 9/17
      for:
        - name
        - author
    - work: tdv
      at: nehrevali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamthil-wa-l-muhadara
  name:
    ar: التمثيل والمحاضرة بالأبيات المفردة النادرة
    en: al-Tamthil wa-l-Muhadara bi-l-Abyat al-Mufrada al-Nadira
  genres:
    - literature
  prominence: 1
  sources:
    - work: idah
      at: 1/321
      for:
        - name
        - author
    - work: tdv
      at: nehrevali
      for:
        - name
        - author
  review:
    status: model-labelled
