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
  ids:
    openiti: 1281IbnShawkani.FiSulukIslami
  review:
    status: model-labelled
