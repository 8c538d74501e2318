- id: tahrir-al-suluk-fi-tadbir-al-muluk
  name:
    ar: تحرير السلوك في تدبير الملوك
    en: Tahrir al-Suluk fi Tadbir al-Muluk
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 7237
  ids:
    openiti: 0925IbnCabdWahhabAcraj.TahrirSuluk
  review:
    status: model-labelled
