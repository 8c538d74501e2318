- id: mashyakhat-daniyal
  name:
    ar: مشيخة دانيال
    en: Mashyakhat Daniyal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21681
      editor: محمد بن محمد بن الحسين بن عبدك الكنجي
  sources:
    - work: shamela
      at: "21681"
      for:
        - name
        - author
  review:
    status: model-labelled
