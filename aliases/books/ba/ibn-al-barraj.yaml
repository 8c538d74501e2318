- id: al-muhadhdhab-li-ibn-al-barraj
  name:
    ar: المهذب
    en: al-Muhadhdhab
  genres:
    - jafari-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المهذب لابن البراج
  sources:
    - work: hadiyya
      at: 1/578
      for:
        - name
        - author
    - work: kahhala
      at: 5/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-fiqh
  name:
    ar: جواهر الفقه
    en: Jawahir al-Fiqh
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/287
      for:
        - author
    - work: hadiyya
      at: 1/578
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-nafs
  name:
    ar: روضة النفس في أحكام العبادات
    en: Rawdat al-Nafs fi Ahkam al-Ibadat
    translit: Rawḍat al-nafs fī aḥkām al-ʻibādāt
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/578
      for:
        - name
        - author
    - work: idah
      at: 1/597
      for:
        - name
        - author
    - work: kahhala
      at: 5/262
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imad-al-muhtaj-fi-manasik-al-hajj
  name:
    ar: عماد المحتاج في مناسك الحاج
    en: Imad al-Muhtaj fi Manasik al-Hajj
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/262
      for:
        - author
      says:
        name: الاحتجاج في مناسك الحاج
    - work: hadiyya
      at: 1/578
      for:
        - author
      says:
        name: الاحتجاج في مناسك الحاج
  review:
    status: model-labelled
