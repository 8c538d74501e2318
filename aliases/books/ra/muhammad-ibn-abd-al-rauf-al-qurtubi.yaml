- id: akhbar-shuara-al-andalus-li-muhammad-ibn-abd-al-rauf-al-qurtubi
  name:
    ar: أخبار شعراء الأندلس لمحمد بن عبد الرؤوف القرطبي
    en: Akhbar Shu'ara al-Andalus li-Muhammad ibn Abd al-Ra'uf al-Qurtubi
    translit: Akhbār shuʻarāʼ al-Andalus li-Muḥammad ibn ʻAbd al-Raʼūf al-Qurṭubī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/41
      for:
        - name
        - author
    - work: idah
      at: 1/42
      for:
        - name
        - author
  review:
    status: model-labelled
