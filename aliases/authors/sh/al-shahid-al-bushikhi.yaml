id: al-shahid-al-bushikhi
name:
  ar: الشاهد البوشيخي
  en: al-Shahid al-Bushikhi
prominence: 1
regions:
  - morocco
ids:
  shamela: 971
review:
  status: model-labelled
