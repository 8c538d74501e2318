- id: al-ittijahat-al-haditha-fi-takhtit-al-manahij-al-dirasiyya
  name:
    ar: الاتجاهات الحديثة في تخطيط المناهج الدراسية في ضوء التوجيهات الإسلامية
    en: al-Ittijahat al-Haditha fi Takhtit al-Manahij al-Dirasiyya
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 9972
      publisher: دار الفكر العربي
      year: 1421/2001
  review:
    status: model-labelled
