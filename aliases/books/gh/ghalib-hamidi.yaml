- id: al-ahadith-al-warida-al-muqayyada-bi-adbar-al-salawat
  name:
    ar: الأحاديث الواردة المقيدة بأدبار الصلوات في كتب السنة جمعا ودراسة
    en: al-Ahadith al-Warida al-Muqayyada bi-Adbar al-Salawat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 35097
  review:
    status: model-labelled
