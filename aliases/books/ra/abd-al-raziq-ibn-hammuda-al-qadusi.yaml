- id: athar-al-qiraat-al-quraniyya-fi-al-sinaa-al-mujamiyya
  name:
    ar: أثر القراءات القرآنية في الصناعة المعجمية تاج العروس نموذجا
    en: Athar al-Qira'at al-Qur'aniyya fi al-Sina'a al-Mu'jamiyya
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 36322
  relations:
    study-of:
      - taj-al-arus
  review:
    status: model-labelled
