- id: illat-al-hadith-al-musalsal-fi-yawm-al-idayn
  name:
    ar: علة الحديث المسلسل في يوم العيدين
    en: Illat al-Hadith al-Musalsal fi Yawm al-Idayn
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27094
      editor: محمد بن تركي التركي
      publisher: دار الوطن
      year: 1420/1999
  ids:
    openiti: 0489IbnYusufJurjani.CillatHadith
  sources:
    - work: shamela
      at: "27094"
      for:
        - name
        - author
  review:
    status: model-labelled
