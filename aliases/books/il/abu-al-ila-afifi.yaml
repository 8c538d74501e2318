- id: al-tasawwuf-al-thawra-al-ruhiyya
  name:
    ar: التصوف الثورة الروحية في الإسلام
    en: al-Tasawwuf al-Thawra al-Ruhiyya fi al-Islam
    translit: al-Taṣawwuf al-thawrah al-rūḥīyah fī al-Islām
  genres:
    - sufism
  prominence: 1
  ids:
    openiti: 1385AbuCalaCafifi.TasawwufThawraRuhiyya
  sources:
    - work: openiti
      at: 1385AbuCalaCafifi.TasawwufThawraRuhiyya
      for:
        - name
        - author
  review:
    status: model-labelled
