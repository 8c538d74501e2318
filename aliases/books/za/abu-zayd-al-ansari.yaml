- id: al-nawadir-fi-al-lugha
  name:
    ar: النوادر في اللغة
    en: al-Nawadir fi al-Lugha
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - نوادر أبي زيد
  editions:
    - shamela: 133417
      editor: محمد عبد القادر أحمد
      publisher: دار الشروق
      year: 1401/1981
  ids:
    openiti: 0215AbuZaydAnsari.NawadirFiLugha
  sources:
    - work: ibn-al-nadim
      at: "60"
      for:
        - author
  review:
    status: model-labelled

- id: al-qaws-wa-al-turs
  name:
    ar: القوس والترس
    en: al-Qaws wa-l-Turs
    translit: al-Qaws wa-al-turs
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1451
      for:
        - name
        - author
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-wa-al-tathniya-li-abi-zayd-al-ansari
  name:
    ar: الجمع والتثنية لأبي زيد الأنصاري
    en: al-Jam wa-l-Tathniya li-Abi Zayd al-Ansari
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1409
      for:
        - name
        - author
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibil-li-abi-zayd-al-ansari
  name:
    ar: الإبل لأبي زيد الأنصاري
    en: al-Ibil li-Abi Zayd al-Ansari
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 2/1383
      for:
        - name
        - author
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kahhala
      at: 4/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-asma
  name:
    ar: غريب الأسماء
    en: Gharib al-Asma
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
    - work: kashf
      at: 2/1203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: buyutat-al-arab-abu-zayd-al-ansari
  name:
    ar: بيوتات العرب لأبي زيد الأنصاري
    en: Buyutat al-Arab li-Abi Zayd al-Ansari
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 4/220
      for:
        - name
        - author
    - work: hadiyya
      at: 1/387
      for:
        - name
        - author
  review:
    status: model-labelled
