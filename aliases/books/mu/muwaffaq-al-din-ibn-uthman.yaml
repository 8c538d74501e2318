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
  ids:
    openiti: 0615MuwaffaqDinShafici.MurshidZuwwar
  review:
    status: model-labelled
