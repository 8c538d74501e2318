- id: itiqad-aimmat-al-hadith
  name:
    ar: اعتقاد أئمة الحديث
    en: I'tiqad A'immat al-Hadith
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10472
      editor: محمد بن عبد الرحمن الخميس
      publisher: دار العاصمة
      place: الرياض
      year: 1412
  sources:
    - work: shamela
      at: "10472"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mujam-asami-shuyukh-abi-bakr-al-ismaili
  name:
    ar: معجم أسامي شيوخ أبي بكر الإسماعيلي
    en: Mu'jam Asami Shuyukh Abi Bakr al-Isma'ili
  genres:
    - biography
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - معجم الإسماعيلي
    full-title:
      - المعجم في أسامي شيوخ أبي بكر الإسماعيلي
  editions:
    - shamela: 13176
      editor: زياد محمد منصور
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1410
      volumes: 3
  ids:
    openiti: 0371AhmadJurjani.Mucjam
  sources:
    - work: kashf
      at: 2/1735
      for:
        - author
    - work: hadiyya
      at: 1/66
      for:
        - author
  review:
    status: model-labelled
