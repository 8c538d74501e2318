- id: shams-al-hidaya
  name:
    ar: شمس الهداية لتذكار أهل النهاية
    en: Shams al-Hidaya li-Tadhkar Ahl al-Nihaya
    translit: Shams al-hidāyah li-tadhkār ahl al-nihāyah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/605
      for:
        - name
        - author
    - work: idah
      at: 2/56
      for:
        - name
        - author
    - work: kahhala
      at: 5/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-mushtaq
  name:
    ar: بغية المشتاق لأصول الديانة والمعارف والأذواق
    en: Bughyat al-Mushtaq li-Usul al-Diyana wa-l-Ma'arif wa-l-Adhwaq
    translit: Bughyat al-mushtāq li-uṣūl al-diyānah wa-al-maʻārif wa-al-adhwāq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/604
      for:
        - name
        - author
    - work: idah
      at: 1/190
      for:
        - name
        - author
    - work: kahhala
      at: 5/290
      for:
        - name
        - author
  review:
    status: model-labelled
