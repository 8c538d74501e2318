- id: al-wasata
  name:
    ar: الوساطة بين المتنبي وخصومه
    en: al-Wasata bayna al-Mutanabbi wa-Khusumihi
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
      editor: محمد أبو الفضل إبراهيم وعلي محمد البجاوي
      publisher: مطبعة عيسى البابي الحلبي
  relations:
    study-of:
      - diwan-al-mutanabbi
  ids:
    openiti: 0392IbnCabdCazizJurjani.Wisata
  sources:
    - work: kashf
      at: 2/2006
      for:
        - name
        - author
    - work: hadiyya
      at: 1/684
      for:
        - name
        - author
    - work: kahhala
      at: 7/123
      for:
        - name
        - author
  review:
    status: model-labelled
