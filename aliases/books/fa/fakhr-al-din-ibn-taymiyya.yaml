- id: bulghat-al-saghib-wa-bughyat-al-raghib
  name:
    ar: بلغة الساغب وبغية الراغب
    en: Bulghat al-Saghib wa-Bughyat al-Raghib
    translit: Bulghat al-sāghib wa-bughyat al-rāghib
  genres:
    - hanbali-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: idah
      at: 1/193
      for:
        - name
        - author
    - work: tdv
      at: ibn-teymiyye-fahreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhlis-al-matlab
  name:
    ar: تخليص المطلب في تلخيص المذهب
    en: Takhlis al-Matlab fi Talkhis al-Madhhab
    translit: Takhlīṣ al-maṭlab fī talkhīṣ al-madhhab
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/111
      for:
        - name
        - author
    - work: idah
      at: 1/270
      for:
        - name
        - author
    - work: kahhala
      at: 9/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: targhib-al-qasid-fi-taqrib-al-maqasid
  name:
    ar: ترغيب القاصد في تقريب المقاصد
    en: Targhib al-Qasid fi Taqrib al-Maqasid
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 9/280
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled
