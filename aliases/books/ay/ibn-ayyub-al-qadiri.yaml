- id: dawa-al-nafs-min-al-naks
  name:
    ar: دواء النفس من النكس
    en: Dawa al-Nafs min al-Naks
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/469
      for:
        - name
        - author
    - work: kashf
      at: 1/761
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-liwa-fi-muqtada-al-fasd-wa-l-dawa
  name:
    ar: نشر اللواء في مقتضى الفصد والدواء
    en: Nashr al-Liwa fi Muqtada al-Fasd wa-l-Dawa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: kashf
      at: 2/1953
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyanat-al-insan-min-adha-al-nabat-wa-l-madin-wa-l-hayawan
  name:
    ar: صيانة الإنسان من أذى النبات والمعدن والحيوان
    en: Siyanat al-Insan min Adha al-Nabat wa-l-Ma'din wa-l-Hayawan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: idah
      at: 2/72
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyasat-al-khalq-bi-tahsin-al-khuluq
  name:
    ar: سياسة الخلق بتحسين الخلق
    en: Siyasat al-Khalq bi-Tahsin al-Khuluq
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/94
      for:
        - name
        - author
    - work: hadiyya
      at: 1/469
      for:
        - name
        - author
  review:
    status: model-labelled
