- id: unmudhaj-al-ulum-li-arbab-al-fuhum
  name:
    ar: أنموذج العلوم لأرباب الفهوم
    en: Unmudhaj al-Ulum li-Arbab al-Fuhum
    translit: Unmūdhaj al-ʻulūm li-arbāb al-fuhūm
  genres:
    - compendia
  prominence: 1
  sources:
    - work: tdv
      at: tarsusi-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
