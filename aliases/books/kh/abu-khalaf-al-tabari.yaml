- id: al-muin-ala-muqtada-al-din
  name:
    ar: المعين على مقتضى الدين
    en: al-Mu'in ala Muqtada al-Din
    translit: al-Muʻīn ʻalá muqtaḍá al-dīn
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
    - work: idah
      at: 2/518
      for:
        - name
        - author
    - work: kahhala
      at: 10/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kinaya-fi-al-fiqh
  name:
    ar: الكناية في الفقه
    en: al-Kinaya fi al-Fiqh
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 10/256
      for:
        - name
        - author
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
    - work: idah
      at: 2/325
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-arifin-wa-uns-al-mushtaqin
  name:
    ar: سلوة العارفين وأنس المشتاقين
    en: Salwat al-Arifin wa-Uns al-Mushtaqin
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 10/256
      for:
        - name
        - author
    - work: hadiyya
      at: 2/73
      for:
        - name
        - author
  review:
    status: model-labelled
