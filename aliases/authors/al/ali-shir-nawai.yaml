id: ali-shir-nawai
name:
  ar: علي شير نوائي
  en: Ali Shir Nawa'i
  translit: ʻAlī Shīr Nawāʼī
born: 844
died: 906
prominence: 4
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
