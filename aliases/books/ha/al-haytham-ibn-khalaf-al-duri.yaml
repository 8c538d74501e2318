- id: dhamm-al-liwat-li-al-haytham-ibn-khalaf-al-duri
  name:
    ar: ذم اللواط للهيثم بن خلف الدوري
    en: Dhamm al-Liwat li-l-Haytham ibn Khalaf al-Duri
    translit: Dhamm al-liwāṭ lil-Haytham ibn Khalaf al-Dūrī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0307IbnKhalafDuri.DhammLiwat
  sources:
    - work: openiti
      at: 0307IbnKhalafDuri.DhammLiwat
      for:
        - name
        - author
  review:
    status: model-labelled
