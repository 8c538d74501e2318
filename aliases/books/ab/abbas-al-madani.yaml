- id: mukhtasar-fath-rabb-al-arbab
  name:
    ar: مختصر فتح رب الأرباب بما أهمل في لب اللباب من واجب الأنساب
    en: Mukhtasar Fath Rabb al-Arbab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 31381
      publisher: مطبعة المعاهد
      year: 1345/1926
  relations:
    continuation-of:
      - lubb-al-lubab-fi-tahrir-al-ansab
  ids:
    openiti: 1346CabbasIbnMuhammadMadani.MukhtasarFathRabbArbab
  review:
    status: model-labelled
