- id: mashyakhat-abi-al-munajja-ibn-al-latti
  name:
    ar: مشيخة أبي المنجى ابن اللتي
    en: Mashyakhat Abi al-Munajja Ibn al-Latti
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26857
      editor: عامر حسن صبري
      publisher: مؤسسة الريان
      year: 1425/2004
  ids:
    openiti: 0635AbuMunajjaIbnLatti.Mashyakha
  sources:
    - work: openiti
      at: 0635AbuMunajjaIbnLatti.Mashyakha
      for:
        - author
    - work: shamela
      at: "26857"
      for:
        - name
        - author
  review:
    status: model-labelled
