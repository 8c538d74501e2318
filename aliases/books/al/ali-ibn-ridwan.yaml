- id: daf-madarr-al-abdan
  name:
    ar: دفع مضار الأبدان بأرض مصر
    en: Daf Madarr al-Abdan
  genres:
    - medicine
  prominence: 2
  sources:
    - work: idah
      at: 1/474
      for:
        - name
        - author
    - work: kahhala
      at: 7/94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafi-fi-kayfiyyat-talim-sinaat-al-tibb
  name:
    ar: النافع في كيفية تعليم صناعة الطب
    en: al-Nafi fi Kayfiyyat Ta'lim Sina'at al-Tibb
    translit: al-Nāfiʻ fī kayfīyat taʻlīm ṣināʻat al-ṭibb
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/690
      for:
        - author
    - work: tdv
      at: ibn-ridvan-ali
      for:
        - name
        - author
  review:
    status: model-labelled
