- id: tabaqat-al-qurra-al-saba
  name:
    ar: طبقات القراء السبعة وذكر مناقبهم وقراءاتهم
    en: Tabaqat al-Qurra al-Sab'a
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 30067
      editor: أحمد محمد عزوز
      publisher: المكتبة العصرية
  ids:
    openiti: 0782IbnSallar.TabaqatQurra
  review:
    status: model-labelled
