- id: bughyat-al-talibin-li-bayan-al-mashayikh-al-muhaqqiqin-al-mutamadin
  name:
    ar: بغية الطالبين لبيان المشايخ المحققين المعتمدين
    en: Bughyat al-Talibin li-Bayan al-Mashayikh al-Muhaqqiqin al-Mu'tamadin
  genres:
    - bibliography
  prominence: 2
  sources:
    - work: kahhala
      at: 2/73
      for:
        - name
        - author
    - work: hadiyya
      at: 1/167
      for:
        - name
        - author
    - work: idah
      at: 1/188
      for:
        - name
        - author
  review:
    status: model-labelled
