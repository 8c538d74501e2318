- id: kashkul-li-kalim-allah-al-jahan-abadi
  name:
    ar: كشكول لكليم الله الجهان آبادي
    en: Kashkul li-Kalim Allah al-Jahan Abadi
    translit: Kashkūl li-Kalīm Allāh al-Jahān Ābādī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/838
      for:
        - name
        - author
    - work: kahhala
      at: 8/146
      for:
        - name
        - author
    - work: tdv
      at: kelimullah-i-cihanabadi
      for:
        - name
        - author
    - work: fihrist
      at: work_10403
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: muraqqa-li-kalim-allah-al-jahan-abadi
  name:
    ar: مرقع لكليم الله الجهان آبادي
    en: Muraqqa li-Kalim Allah al-Jahan Abadi
    translit: Muraqqaʻ li-Kalīm Allāh al-Jahān Ābādī
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/838
      for:
        - name
        - author
    - work: kahhala
      at: 8/146
      for:
        - name
        - author
    - work: tdv
      at: kelimullah-i-cihanabadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawa-al-sabil-kalim-allah-al-jahan-abadi
  name:
    ar: سواء السبيل لكليم الله الجهان آبادي
    en: Sawa al-Sabil li-Kalim Allah al-Jahan Abadi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 8/146
      for:
        - name
        - author
    - work: idah
      at: 2/29
      for:
        - name
        - author
  review:
    status: model-labelled
