id: ali-shir-nawai
name:
  ar: علي شير نوائي
  en: Ali Shir Nawa'i
  translit: ʻAlī Shīr Nawāʼī
born: 844
died: 906
prominence: 4
fields:
  - poet
regions:
  - khurasan
aliases:
  regional:
    - Alisher Navoi
    - Ali Şîr Nevâî
ids:
  viaf: "22198747"
  tdv: ali-sir-nevai
sources:
  - work: kahhala
    at: 7/256
    for:
      - died
  - work: hadiyya
    at: 1/739
    for:
      - name
      - died
  - work: tdv
    at: ali-sir-nevai
    for:
      - died
review:
  status: model-labelled
