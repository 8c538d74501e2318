- id: idrak-al-muallim-li-al-asalib-al-tarbawiyya
  name:
    ar: إدراك المعلم للأساليب التربوية الفاعلة في حلقات الجمعيات الخيرية لتعليم وتحفيظ القرآن الكريم
    en: Idrak al-Mu'allim li-l-Asalib al-Tarbawiyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 7497
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
