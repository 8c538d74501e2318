- id: akhbar-makka-al-fakihi
  name:
    ar: أخبار مكة في قديم الدهر وحديثه
    en: Akhbar Makka fi Qadim al-Dahr wa Hadithih
  genres:
    - history
    - geography
  prominence: 2
  aliases:
    short-title:
      - أخبار مكة
  editions:
    - shamela: 22579
      editor: عبد الملك بن دهيش
      publisher: دار خضر
      canonical: true
      reason: The second printing, which is usually cited.
    - shamela: 27
  ids:
    openiti: 0272IbnIshaqFakihi.AkhbarMakka
  review:
    status: model-labelled
