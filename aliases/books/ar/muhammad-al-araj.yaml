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
  sources:
    - work: hadiyya
      at: 1/735
      says:
        author: ابن أبي قصيبة
  review:
    status: model-labelled
