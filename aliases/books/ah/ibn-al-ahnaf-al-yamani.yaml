- id: al-bustan-fi-irab-mushkilat-al-quran
  name:
    ar: البستان في إعراب مشكلات القرآن
    en: al-Bustan fi I'rab Mushkilat al-Qur'an
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 300
      editor: أحمد محمد عبد الرحمن الجندي
      publisher: مركز الملك فيصل للبحوث والدراسات الإسلامية
      year: 1439/2018
      volumes: 5
  sources:
    - work: shamela
      at: "300"
      for:
        - name
        - author
  review:
    status: model-labelled
