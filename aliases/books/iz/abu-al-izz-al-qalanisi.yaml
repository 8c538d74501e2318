- id: irshad-al-mubtadi-wa-tadhkirat-al-muntahi
  name:
    ar: إرشاد المبتدي وتذكرة المنتهي في القراءات العشر
    en: Irshad al-Mubtadi wa-Tadhkirat al-Muntahi
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 1276
      editor: عمر حمدان الكبيسي
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 1283
      editor: عثمان محمود غزال
      publisher: دار الكتب العلمية
      year: 1428/2007
  sources:
    - work: kashf
      at: 1/66
      for:
        - author
    - work: hadiyya
      at: 2/85
      for:
        - name
        - author
    - work: kahhala
      at: 9/236
      for:
        - author
  review:
    status: model-labelled
