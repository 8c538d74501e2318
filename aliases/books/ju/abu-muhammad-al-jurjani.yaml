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
  ids:
    openiti: 0489IbnYusufJurjani.CillatHadith
  review:
    status: model-labelled
