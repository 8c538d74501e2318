- id: al-jawahir-al-mukallala
  name:
    ar: الجواهر المكللة لمن رام الطرق المكملة
    en: al-Jawahir al-Mukallala li-man Rama al-Turuq al-Mukammala
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 8/306
      for:
        - name
        - author
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-afkar
  name:
    ar: در الأفكار لمن كان في قراءة الأئمة العشرة سيار
    en: Durr al-Afkar li-man Kana fi Qira'at al-A'imma al-Ashara Sayyar
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 8/306
      for:
        - name
        - author
    - work: hadiyya
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawahir-al-yamaniyya
  name:
    ar: الجواهر اليمانية في رسم المصاحف العثمانية
    en: al-Jawahir al-Yamaniyya fi Rasm al-Masahif al-Uthmaniyya
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/306
      for:
        - name
        - author
    - work: idah
      at: 1/381
      for:
        - name
        - author
  review:
    status: model-labelled
