id: mir-masum-al-bhakkari
name:
  ar: مير معصوم البهكري
  en: Mir Ma'sum al-Bhakkari
  translit: Mīr Maʻṣūm al-Bhakkarī
died: about 1015
prominence: 2
fields:
  - historian
regions:
  - south-asia
aliases:
  ism:
    - محمد معصوم
sources:
  - work: fihrist
    at: person_50825139
    for:
      - name
review:
  status: model-labelled
