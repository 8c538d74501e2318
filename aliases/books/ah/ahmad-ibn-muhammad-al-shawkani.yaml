- id: fi-al-suluk-al-islami-al-qawim
  name:
    ar: في السلوك الإسلامي القويم
    en: Fi al-Suluk al-Islami al-Qawim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 31375
      editor: حسين بن عبد الله العمري
      publisher: دار الفكر
      place: دمشق
      year: 1407/1986
  ids:
    openiti: 1281IbnShawkani.FiSulukIslami
  sources:
    - work: openiti
      at: 1281IbnShawkani.FiSulukIslami
      for:
        - author
    - work: shamela
      at: "31375"
      for:
        - name
        - author
  review:
    status: model-labelled
