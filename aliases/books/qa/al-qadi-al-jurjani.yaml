- id: al-wasata
  name:
    ar: الوساطة بين المتنبي وخصومه
    en: al-Wasata bayna al-Mutanabbi wa Khusumihi
    translit: al-Wasāṭah bayna al-Mutanabbī wa-khuṣūmih
  genres:
    - rhetoric
    - literature
  prominence: 3
  aliases:
    short-title:
      - الوساطة
    english-gloss:
      - The Mediation between al-Mutanabbi and His Opponents
  editions:
    - shamela: 489
      publisher: مطبعة عيسى البابي الحلبي وشركاه
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0392IbnCabdCazizJurjani.Wisata
  review:
    status: model-labelled
