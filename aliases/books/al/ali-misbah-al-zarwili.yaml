- id: sana-al-muhtadi
  name:
    ar: سنا المهتدي إلى مفاخر الوزير أبي العباس اليحمدي
    en: Sana al-Muhtadi ila Mafakhir al-Wazir Abi al-Abbas al-Yahmadi
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - author
    - work: idah
      at: 2/29
      for:
        - author
  review:
    status: model-labelled
