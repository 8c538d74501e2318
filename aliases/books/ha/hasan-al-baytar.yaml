- id: irshad-al-ibad-fi-fadl-al-jihad
  name:
    ar: إرشاد العباد في فضل الجهاد
    en: Irshad al-Ibad fi Fadl al-Jihad
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17796
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1421/2000
  ids:
    openiti: 1272HasanBaytar.IrshadCibad
  sources:
    - work: kahhala
      at: 3/194
      for:
        - name
        - author
  review:
    status: model-labelled
