- id: murshid-al-zuwwar-ila-qubur-al-abrar
  name:
    ar: مرشد الزوار إلى قبور الأبرار
    en: Murshid al-Zuwwar ila Qubur al-Abrar
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 11789
      publisher: الدار المصرية اللبنانية
      place: القاهرة
      year: 1415
      volumes: 2
  ids:
    openiti: 0615MuwaffaqDinShafici.MurshidZuwwar
  sources:
    - work: idah
      at: 2/466
      for:
        - name
        - author
  review:
    status: model-labelled
