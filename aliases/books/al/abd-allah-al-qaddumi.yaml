- id: al-manhaj-al-ahmad-fi-dar-al-mathalib-allati-tunma-li-madhhab-al-imam-ahmad
  name:
    ar: المنهج الأحمد في درء المثالب التي تنمى لمذهب الإمام أحمد
    en: al-Manhaj al-Ahmad fi Dar al-Mathalib allati Tunma li-Madhhab al-Imam Ahmad
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 6/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-nussak-wa-l-ubbad
  name:
    ar: بغية النساك والعباد في البحث عن ماهية الصلاح والفساد
    en: Bughyat al-Nussak wa-l-Ubbad fi al-Bahth an Mahiyyat al-Salah wa-l-Fasad
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/98
      for:
        - name
        - author
  review:
    status: model-labelled
