- id: juz-al-qadi-abi-al-qasim-al-mayanaji
  name:
    ar: جزء القاضي أبي القاسم الميانجي
    en: Juz al-Qadi Abi al-Qasim al-Mayanaji
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    short-title:
      - جزء الميانجي
  editions:
    - shamela: 29728
  ids:
    openiti: 0375IbnQasimMiyaniji.Juz
  sources:
    - work: shamela
      at: "29728"
      for:
        - name
        - author
  review:
    status: model-labelled
