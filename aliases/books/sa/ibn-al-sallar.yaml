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
      place: صيدا
      year: 1423/2003
  ids:
    openiti: 0782IbnSallar.TabaqatQurra
  sources:
    - work: openiti
      at: 0782IbnSallar.TabaqatQurra
      for:
        - author
    - work: shamela
      at: "30067"
      for:
        - name
        - author
  review:
    status: model-labelled
