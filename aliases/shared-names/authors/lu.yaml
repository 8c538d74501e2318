- names:
    - لطف الله بن محمد
  type: author
  ask:
    - lutf-allah-al-zafiri
    - lutf-allah-al-ardarumi
